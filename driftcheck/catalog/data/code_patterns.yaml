# How each of ast-grep's grammars needs a code pattern wrapped. CODE stands for the pattern.

# What is no whole file is tried in these surroundings before it is called broken.
surroundings:
  go: ["CODE\n", "func f() {\nCODE\n}"]
  rust: [CODE, "fn f() {\nCODE\n}", "CODE\nfn f() {}"]
  python: [CODE, "CODE\ndef f(): pass", "CODE\n pass"]
  java: &in-a-class [CODE, "CODE;", "class A {\nCODE\n}", "CODE\nclass A {}"]
  csharp: *in-a-class
  php: ["<?php CODE", "<?php CODE;"]
  css: [CODE, "a { CODE }"]
  other: [CODE, "class A {\nCODE\n}", "({ CODE })", "CODE class A {}"]

# Outside a function Go reads `fmt.Println($A)` as a type conversion, which matches no call.
call_contexts:
  go: {context: "func f() { CODE }", selector: call_expression}
