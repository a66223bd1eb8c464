label: data class library
subjects: [data class, dataclass, data model, data modelling, data modeling, domain model, value object,
  data structure, record type, data container, model class, 数据模型, データモデル, modelo de datos]
hints: [model, type, validation, schema]
technologies:
  # Internal records are plain dataclasses beside any library, so importing them proves no choice.
  dataclasses:
    name: dataclasses
    aka: [dataclass, stdlib dataclasses]
    ecosystems: [python]
    builtin: true
  # Frozen requirements list it for other packages, so only an import counts.
  attrs:
    name: attrs
    imports: {python: [attr, attrs]}
