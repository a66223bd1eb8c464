label: physics engine
subjects: [physics, physics engine, physics library]
technologies:
  rapier:
    name: Rapier
    packages: {js: ["@dimforge/rapier*", "@react-three/rapier", "@threlte/rapier"], rust: [rapier2d, rapier3d, bevy_rapier2d, bevy_rapier3d]}
  cannon-es:
    name: cannon-es
    aka: [cannon.js]
    packages: {js: [cannon-es, cannon]}
  matter-js:
    name: Matter.js
    packages: {js: [matter-js]}
  planck-js:
    name: Planck.js
    packages: {js: [planck, planck-js]}
  ammo-js:
    name: Ammo.js
    packages: {js: [ammo.js, ammojs-typed]}
  avian:
    name: Avian
    words: [avian]
    packages: {rust: [avian2d, avian3d]}
