label: class name helper
subjects: [class name, classname, class name helper, class name utility, conditional class, class composition,
  class merging]
interchangeable: true
technologies:
  clsx:
    name: clsx
    packages: {js: [clsx]}
  classnames:
    name: classnames
    words: [class names]
    packages: {js: [classnames]}
  classcat:
    name: classcat
    packages: {js: [classcat]}
