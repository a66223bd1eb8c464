label: variant helper
subjects: [component variant, style variant, variant styling, variant api]
hints: [variant]
interchangeable: true
technologies:
  cva:
    name: class-variance-authority
    aka: [cva]
    packages: {js: [class-variance-authority, cva]}
  tailwind-variants:
    name: Tailwind Variants
    packages: {js: [tailwind-variants]}
