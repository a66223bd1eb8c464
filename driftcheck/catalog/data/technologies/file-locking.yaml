label: file locking library
subjects: [file locking library, file locking crate, file lock library]
interchangeable: true
technologies:
  fs4:
    name: fs4
    packages: {rust: [fs4]}
  fs2-rust:
    name: fs2
    packages: {rust: [fs2]}
  fd-lock:
    name: fd-lock
    packages: {rust: [fd-lock]}
  filelock:
    name: filelock
    words: [filelock]
    packages: {python: [filelock]}
  portalocker:
    name: portalocker
    packages: {python: [portalocker]}
  fasteners:
    name: fasteners
    words: [fasteners]
    packages: {python: [fasteners]}
