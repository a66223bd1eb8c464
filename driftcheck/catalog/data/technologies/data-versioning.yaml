label: data versioning tool
subjects: [data versioning, data version control, dataset versioning]
spans_ecosystems: true
technologies:
  dvc:
    name: DVC
    packages: {python: [dvc]}
    files: [dvc.yaml, "*.dvc"]
    settings: [command:dvc]
  lakefs:
    name: lakeFS
    packages: {python: [lakefs, lakefs-sdk]}
    images: [treeverse/lakefs]
