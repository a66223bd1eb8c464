# How a call that a row rejects may be written.

# These may stand before a global function and change nothing: `window.eval` is `eval`.
global_objects: [builtins., window., globalThis., global., Kernel., "\\"]
# By ecosystem, the names that mean a method although a row writes them without a dot.
methods:
  rust: [unwrap, expect]
# Ecosystems in which `a.b` is never short for `x.a.b`, which is a property of another object.
whole_names: [js]
