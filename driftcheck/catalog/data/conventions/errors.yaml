# Errors that go unseen, and what is left behind in unfinished work. words.yaml explains the keys.

concepts:
  swallow: [swallow~, silently swallow~, silently ignore~, eat, eating, silently catch, silently discard~, silently drop~, squelch~,
    catch and swallow, catch and ignore, silently suppress~]
  silent: [silent, silently, quietly, empty]
  loudly: [loudly, loud]
  form: [form, label, input field, text field]
  fail: [fail, failed]
  catch: [catch, catching, caught, catch block, except block, except clause, catch clause, exception handler, error handler, try catch, try except,
    try catch block, try except block]
  raise: [raise, raising, throw, throwing]
  bare_except: [bare except, naked except, bare except clause, bare except block, bare exception]
  except_pass: [except pass]
  broad: [broad, catch all, generic, overly broad, pokemon]
  catch_everything: [catchall]
  specific: [specific, narrow]
  unwrap: [unwrap~]
  panic: [panic, panicking, panicked]
  wrap: [wrap~]
  context: [context]
  todo: [todo, fixme, to do comment, xxx, todo item, hack]
  orphan: [orphan, orphaned, untracked, unowned]
  ticket: [ticket, issue, issue number, issue link, issue reference, ticket number, linked issue, tracking issue, ticket reference, ticket id, owner]
  placeholder: [placeholder, stub~, placeholder implementation, stub implementation, unimplemented, not implemented, unfinished, incomplete, half finished, half implemented,
    partial implementation, fake implementation, mock implementation, dummy implementation]
  debug_output: [debug output, debug print, debug statement, debugging statement, debug code, debugging code, debug log, debug logging,
    debugging output, debug print statement, debugging leftover, debug leftover, debugging artifact, print debugging]
  breakpoint: [debugger statement, debugger, breakpoint]
  dead: [dead]
  commenting_out: [commenting it out, comment it out, commented code]

code:
  catch: [catch, except, try/catch, try/except, .catch]
  except_pass: ['except: pass', 'except Exception: pass', 'catch {}', 'catch (e) {}']
  broad: [Exception, BaseException]
  catch_everything: [except Exception, except BaseException]
  breakpoint: [debugger, debugger;]
  unwrap: [unwrap, .unwrap]
  panic: [panic, panic!]
  context: ['%w', fmt.Errorf, 'fmt.Errorf("%w", err)', 'fmt.Errorf("...: %w", err)', 'fmt.Errorf("context: %w", err)']

conventions:
  no-swallowed-errors:
    title: no error is swallowed
    advice: Handle it, log it or let it through.
    severity: MAJOR
    say: [no swallow|ignore|silence error -checker, no silent catch|error, no silent fail, no except_pass, fail loudly, no catch ignore|swallow]
    also: [silent, catch, fail, swallow, error]
    spare: [tests]
    # To catch one narrow error and go on is a way to ask a question, so only broad handlers count in Python.
    evidence:
      - found: a swallowed exception
        in: [python]
        words: [except, pass, continue, '...']
        holding: '\bexcept\b\s*(\(?[^:\n]*\b(Base)?Exception\b[^:\n]*)?:(\s*\#.*)*\s*(pass|continue|\.\.\.|return(\ None)?)\s*(\#.*)?$'
        node:
          kind: catch
          receiver: &everything {any: [{kind: nothing}, {source: '(?<![\w.])(Base)?Exception\b'}]}
          items: {source: '^(pass|continue|\.\.\.|return(\ None)?)$'}
      - found: a swallowed exception
        in: [python]
        words: [suppress]
        node: {kind: call, name: 'contextlib\.suppress', item: {text: '(Base)?Exception'}}
      - found: a swallowed exception
        in: [js, jvm, dotnet, php]
        words: [catch, '}']
        holding: '\bcatch\s*(\([^()]*\))?\s*\{(\s|//.*|/\*.*?\*/)*+\}'
        node: {kind: catch, items: {kind: nothing}, not: {source: '(?i)(//|/\*)(?!\s*(ignored?|no-?op|nothing|do\ nothing|empty|swallow\w*|silent\w*|todo)\b[\w\ ]{0,12}\W*$)\s*\w+\W+\w+\W+\w+'}}
      - found: a swallowed rejection
        in: [js]
        words: [.catch(]
        code: {kind: arguments, regex: '^\(\s*(\(\w*\)|\w+)\s*=>\s*\{\s*\}\s*\)$', follows: {regex: '\.catch$'}}
      - found: a swallowed error
        in: [go]
        words: [err]
        holding: 'err\ !=\ nil\ \{\s*\}|_\ =\ err\b'
        code: {any: [{kind: if_statement, regex: 'err != nil \{\s*\}$'}, {kind: assignment_statement, regex: '^_ = err$'}]}
      - {found: a swallowed error, in: [rust], words: [err(_], code: {kind: match_arm, regex: '^Err\(_\w*\)\s*=>\s*(\{\s*\}|\(\)),?$'}}
    wording: ["Never swallow exceptions", "No empty catch blocks", "Errors must not be silently ignored", "No silent failures", "Errors | Never swallowed", "Do not fail silently"]
    bad:
      a.py: "try:\n    send()\nexcept Exception:\n    pass\n"
      a.ts: "try { send() } catch (error) {}\n"
      b.ts: "send().catch(() => {})\n"
      c.ts: "try { send() } catch {\n  // ignore\n}\n"
      a.go: "package a\nfunc a() {\n\tif err := send(); err != nil {\n\t}\n}\n"
      a.rs: "fn a() { match send() { Ok(_) => done(), Err(_) => {} } }\n"
    good:
      a.py: "try:\n    remove()\nexcept FileNotFoundError:\n    pass\n"
      a.ts: "try { send() } catch (error) { log(error) }\n"

  no-bare-except:
    title: every `except` names what it catches
    advice: Name the exception.
    severity: MAJOR
    say: [no bare_except, no blanket =catch]
    evidence:
      - {found: a catch-all handler, in: [python], words: [except], holding: '\bexcept\s*:', node: {kind: catch, receiver: {kind: nothing}}}
    wording: ["No bare except", "Never use a bare `except:`"]
    bad: {a.py: "try:\n    send()\nexcept:\n    log()\n"}
    good: {a.py: "try:\n    send()\nexcept Exception:\n    log()\n"}

  no-catch-all:
    title: no handler catches every exception
    advice: Catch the exceptions that you expect.
    severity: MINOR
    say: [no broad catch|error, no catch_everything, catch specific error]
    unless: [raise]
    also: [blanket, catch, error, type]
    covers: [no-bare-except]
    spare: [tests]
    evidence:
      - found: a catch-all handler
        in: [python]
        words: [except]
        holding: '\bexcept\b\s*(:|.*\b(Base)?Exception\b)'
        node: {kind: catch, receiver: *everything, not: {has: {kind: raise}}}
    wording: ["No catch-all exception handlers", "Never catch bare `Exception`", "Catch specific exceptions"]
    bad: {a.py: "try:\n    send()\nexcept Exception:\n    log()\n"}
    good: {a.py: "try:\n    send()\nexcept Exception:\n    undo()\n    raise\n"}

  no-unwrap:
    title: nothing is unwrapped outside tests
    advice: Pass the error on with `?`, or handle it.
    severity: MAJOR
    say: [no unwrap]
    shared: true
    spare: [tests, scripts, config]
    evidence:
      - found: a call of `unwrap`
        in: [rust]
        words: [unwrap(]
        code:
          kind: field_identifier
          regex: ^unwrap$
          not: &in-rust-tests
            inside: {any: [{kind: mod_item}, {kind: function_item}], follows: {kind: attribute_item, regex: '\btest\b', stopBy: {not: {kind: attribute_item}}}, stopBy: end}
    wording: ["No unwrapping in production code"]
    bad: {src/a.rs: "fn a() { read().unwrap(); }\n"}
    good: {src/a.rs: "#[cfg(test)]\nmod tests {\n    fn a() { read().unwrap(); }\n}\n"}

  no-panics:
    title: nothing panics outside tests
    advice: Return an error.
    severity: MAJOR
    say: [no panic]
    spare: [tests, scripts, config]
    evidence:
      - {found: a panic, in: [rust], words: [panic!], code: {kind: macro_invocation, regex: '^panic!', not: *in-rust-tests}}
      - {found: a panic, in: [go], words: [panic(], code: {kind: call_expression, regex: '^panic\(', not: {inside: {kind: function_declaration, regex: '^func ([mM]ust|init\()', stopBy: end}}}}
    wording: ["Never panic", "Errors | Return errors; no panics in library code"]
    bad: {a.go: "package a\nfunc A() { panic(\"no\") }\n", src/a.rs: "fn a() { panic!(\"no\") }\n"}
    good: {a.go: "package a\nfunc MustA() { panic(\"no\") }\n"}

  wrapped-errors:
    title: an error is wrapped with `%w`
    advice: Use `%w`, so that callers can still tell the cause.
    severity: MINOR
    say: [wrap error]
    also: [context]
    shared: true
    spare: [tests]
    evidence:
      - {found: an error that is not wrapped, in: [go], words: [errorf], code: {kind: call_expression, regex: '^fmt\.Errorf\("[^"]*%[vs]",(.*,)? err(\.Error\(\))?\)$', not: {regex: '%w'}}}
    wording: ["Wrap errors with context"]
    bad: {a.go: "package a\nfunc A() error { return fmt.Errorf(\"open: %v\", err) }\n"}
    good: {a.go: "package a\nfunc A() error { return fmt.Errorf(\"open: %w\", err) }\n"}

  no-todos:
    title: no TODO is left in the code
    advice: Do it now, or say in your answer that it is left.
    severity: MAJOR
    say: [no todo]
    also: [comment, placeholder]
    covers: [tracked-todos]
    spare: [agent-tools]
    evidence:
      - &todo
        found: a TODO comment
        words: [todo, fixme, xxx]
        holding: '\b(TODO|FIXME|XXX)\b|\b(?i:todo|fixme):'
        comment: '^\W*(TODO|FIXME|XXX|(?i:todo|fixme)(?=:))\b | \b(TODO|FIXME)(:|\()'
    wording: ["No TODO comments", "Never leave TODOs or FIXMEs in the code", "Finished work | No TODO comments in shipped code"]
    bad: {a.py: "# TODO: look at the quota\nA = 1\n", a.ts: "run() // FIXME later\n", a.go: "package a\n\n// TODO(kim): split\n", a.rs: "// TODO\nfn a() {}\n"}
    good: {a.py: "STATES = ['TODO']  # a card starts as TODO\n"}

  tracked-todos:
    title: a TODO names its ticket
    advice: Add the ticket, or do it now.
    severity: MINOR
    say: [no todo without ticket, no orphan todo, todo needs|record ticket]
    also: [comment]
    evidence:
      - {<<: *todo, found: a TODO without a ticket, not_on_line: '\#\d|\b[A-Z]+-\d|https?://|(TODO|FIXME)\('}
    wording: ["No TODO without a ticket"]
    bad: {a.py: "# TODO: look at the quota\n"}
    good: {a.py: "# TODO(PAY-12): look at the quota\n"}

  no-placeholders:
    title: no placeholder stands in for real code
    advice: Write the real thing, or say in your answer that it is left.
    severity: MAJOR
    say: [no placeholder -in_tests]
    also: [function, comment, feature]
    unless: [form, image, assertion]
    spare: [tests, agent-tools]
    evidence:
      - found: a placeholder
        in: [python]
        words: [notimplementederror]
        node:
          kind: raise
          source: '^raise\ NotImplementedError'
          parent: {kind: function, items: {kind: raise}, not: {decorator: {source: 'abstract|overload|dispatch'}}}
          any: [{source: '(?i)\byet\b|todo|later|soon'}, {not: {inside: {kind: class}}}]
      - found: a placeholder
        in: [js, go, jvm, dotnet]
        words: [implemented, todo]
        node: {kind: raise|return, source: '(?i)^(throw|panic|return\ .*(errors\.New|Errorf))\b.*["''`]([\w\ :]*\bnot\ (yet\ )?implemented(\ yet)?|unimplemented|todo\b.*)\W*["''`]', parent: {kind: function}}
      - {found: a placeholder, in: [rust], words: [todo!, unimplemented!], code: {kind: macro_invocation, regex: '^(todo|unimplemented)!', not: *in-rust-tests}}
      - found: a placeholder
        words: [placeholder, stub, implement, in a real, rest of, for now, will be]
        holding: &admission '(?i)(\#|//|\*|""")\s*(placeholder(\ (implementation|logic|for\ now|until)\b|\s*[-:—]|\W*$)|stub(bed)?(\ (implementation|for\ now|until)\b|\s*[-:—]\s|\W*$)
          |todo:?\ implement|not\ (yet\ implemented|implemented\ yet)|in\ a\ real\ (app|application|implementation|system)\b|\.\.\.\ ?rest\ of\ |for\ now,?\ (just\ )?return\ (mock|dummy|fake|hard)
          |[^\n]{0,80}?\bwill\ be\ (wired\ up|implemented|filled\ in)\ (later|in\ a\ (follow-?up|later|future)))'
        comment: *admission
    wording: ["No placeholders or stubs", "Never leave placeholder implementations"]
    bad:
      a.py: "def total():\n    raise NotImplementedError\n"
      a.ts: "export function total() { throw new Error('Not implemented') }\n"
      b.ts: "// In a real app this would ask the server\nexport const ok = true\n"
      src/a.rs: "fn a() { todo!() }\n"
      src/b.rs: "fn b() {\n    // Rounding will be wired up later.\n}\n"
    good: {a.py: "class Base:\n    def total(self):\n        raise NotImplementedError\n", a.tsx: "// Placeholder text fades on focus\nconst a = <input placeholder='Name' />\n"}

  no-breakpoints:
    title: no breakpoint is left in the code
    advice: Take it out.
    severity: MAJOR
    say: [no breakpoint, delete|strip breakpoint]
    spare: [agent-tools]
    evidence:
      - &python-breakpoint {found: a breakpoint, in: [python], words: [breakpoint(, set_trace], call: 'builtins\.breakpoint|\w*db\.set_trace'}
      - &debugger {found: a breakpoint, in: [js], words: [debugger], code: {kind: debugger_statement}}
    wording: ["No leftover breakpoints", "Remove `debugger` statements"]
    bad: {a.py: "breakpoint()\n", src/a.ts: "function a() {\n  debugger;\n}\n"}
    good: {a.py: "print('DEBUG', rows)\n", src/a.ts: "const debuggerUrl = 1\n"}

  no-debug-output:
    title: no debugging aid is left in the code
    advice: Take it out, or use the project's logger.
    severity: MAJOR
    say: [no debug_output, delete|strip debug_output]
    covers: [no-breakpoints]
    shared: true
    spare: [agent-tools]
    evidence:
      - *python-breakpoint
      - *debugger
      - {found: debug output, in: [rust], words: [dbg!], call: 'dbg!'}
      - found: debug output
        words: [print, console.]
        holding: '(print|Print\w*|println!|console\.\w+)\(f?["''`]\W*((?i:debug|dbg|here\b|got\ here|xxx)|>>>)'
        node: {kind: call, name: '(builtins\.)?(print|console\.(log|debug))|fmt\.Print\w*|e?println!?', source: '\(f?["''`]\W*((?i:debug|dbg|here\W*["''`]|got\ here|xxx)|>>>)'}
      - found: debug output
        in: [js]
        words: [console.log]
        not_path: '(?i)(^|[/_.-])(scripts?|tools?|bin|cli|cmd|commands?|examples?|seeds?|migrat\w+|log(ger|ging)?|tests?|spec|config)([/_.-]|$)'
        not_holding: '\A\#!|process\.argv'
        node: {kind: call, name: '(builtins\.)?console\.log', source: '^console\.log\((["''][\w.]+(\ \w+)?:?\ ?["''],\s*)?(\{[\w,\ ]+\}|[\w.]+)\)$'}
        not_on_line: '(?i)\b(e|err|error|message|usage|help)\b'
    wording: ["No debug output", "Remove debugging statements before committing"]
    bad: {a.py: "breakpoint()\n", b.py: "print('DEBUG', rows)\n", src/a.ts: "console.log('rows', rows)\n", src/a.rs: "fn a() { dbg!(1); }\n"}
    good: {a.py: "print('Saved')\n", src/a.ts: "console.log(`Listening on ${port}`)\n", src/b.ts: "console.log(error)\n"}

  no-commented-out-code:
    title: no code is left commented out
    advice: Delete it; git keeps it.
    severity: MAJOR
    say: [no comment_out =code, delete comment_out =code, no commenting_out]
    also: [dead, block]
    spare: [config, scripts]
    evidence:
      - found: code that is commented out
        words: ['# ', '// ']
        holding: &commented-code '^[ \t]*(\#|//)\ *((const|let|var)\ (mut\ )?[\w{}\[\],\ ]+\ =\ .*[;({)]|(await\ )?[a-z_][\w.]*\(.*\);|import\ .*\ from\ ["''].*["''];?|from\ [\w.]+\ import\ [\w,\ ]+
          |(async\ )?def\ \w+\(.*\).*:|(if|for)\ \(.*\)\ \{|[a-z_][\w.]*\ :?=\ (await\ )?[\w.]+\(.*\);?|return\ [\w.]+\(.*\);?)[ \t]*$'
        comment: *commented-code
        on_line: '^\s*(\#|//)\ ?\S'
        not_above: '(?i)example|usage|e\.g\.|uncomment|like|:\s*\Z'
    wording: ["No commented-out code", "No commented-out code blocks", "Remove dead or commented-out code"]
    bad: {a.py: "A = 1\n# total = add(rows)\n", a.ts: "// const a = load();\nrun()\n"}
    good: {a.py: "# The total is what add(rows) gives.\n"}
