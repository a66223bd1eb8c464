label: state machine library
subjects: [state machine, finite state machine, fsm, statechart, state machine library, 状态机, ステートマシン,
  máquina de estados]
hints: [workflow, state]
bans: [state machine library, fsm library]
technologies:
  xstate:
    name: XState
    packages: {js: [xstate, "@xstate/react", "@xstate/vue", "@xstate/svelte", "@xstate/fsm"]}
    also: [client-state]
  robot3:
    name: robot3
    packages: {js: [robot3]}
  javascript-state-machine:
    name: javascript-state-machine
    packages: {js: [javascript-state-machine]}
  pytransitions:
    name: transitions
    words: [transitions]
    packages: {python: [transitions]}
  python-statemachine:
    name: python-statemachine
    packages: {python: [python-statemachine]}
    imports: {python: [statemachine]}
  django-fsm:
    name: django-fsm
    packages: {python: [django-fsm, django-fsm-2]}
    imports: {python: [django_fsm]}
  looplab-fsm:
    name: looplab/fsm
    packages: {go: [github.com/looplab/fsm]}
  stateless:
    name: Stateless
    words: [stateless]
    packages: {go: [github.com/qmuntal/stateless], dotnet: [Stateless]}
  aasm:
    name: AASM
    packages: {ruby: [aasm]}
  statesman:
    name: Statesman
    words: [statesman]
    packages: {ruby: [statesman]}
  state-machines-ruby:
    name: state_machines
    words: [state machines]
    packages: {ruby: [state_machines, state_machines-activerecord]}
