label: model server
subjects: [model serving, model server, inference server]
spans_ecosystems: true
by_subject: true
technologies:
  nvidia-triton:
    name: Triton Inference Server
    aka: [nvidia triton, triton]
    words: [triton]
    packages: {python: [tritonclient]}
    images: [nvidia/tritonserver]
  torchserve:
    name: TorchServe
    packages: {python: [torchserve]}
    images: [pytorch/torchserve]
  bentoml:
    name: BentoML
    packages: {python: [bentoml]}
    files: [bentofile.yaml]
  tensorflow-serving:
    name: TensorFlow Serving
    aka: [tf serving]
    images: [tensorflow/serving]
