label: deep learning framework
subjects: [ml framework, machine learning framework, deep learning, deep learning framework, dl framework,
  neural network, neural network library, training framework, tensor library, 深度学习, 深度学习框架, 深層学習,
  aprendizaje profundo]
hints: [ml, machine learning, training, model, framework, ai]
bans: [ml framework, deep learning, deep learning framework, machine learning framework]
technologies:
  pytorch:
    name: PyTorch
    aka: [torch]
    words: [torch]
    packages: {python: [torch, torchvision, torchaudio], rust: [tch]}
  pytorch-lightning:
    name: PyTorch Lightning
    words: [lightning]
    packages: {python: [pytorch-lightning, lightning]}
    implies: [pytorch]
  fastai:
    name: fastai
    packages: {python: [fastai]}
    implies: [pytorch]
  tensorflow:
    name: TensorFlow
    aka: [tensorflow.js]
    packages:
      python: [tensorflow, tensorflow-cpu, tensorflow-gpu, tensorflow-macos]
      js: ["@tensorflow/tfjs", "@tensorflow/tfjs-node"]
    companions: [keras]
  keras:
    name: Keras
    packages: {python: [keras]}
    companions: [tensorflow, jax, pytorch]
  jax:
    name: JAX
    packages: {python: [jax, jaxlib, optax]}
  flax:
    name: Flax
    words: [flax]
    packages: {python: [flax]}
    implies: [jax]
  mxnet:
    name: MXNet
    packages: {python: [mxnet]}
  paddlepaddle:
    name: PaddlePaddle
    packages: {python: [paddlepaddle]}
    imports: {python: [paddle]}
  mlx:
    name: MLX
    packages: {python: [mlx]}
  tinygrad:
    name: tinygrad
    packages: {python: [tinygrad]}
  theano:
    name: Theano
    packages: {python: [theano]}
  candle:
    name: Candle
    words: [candle]
    packages: {rust: [candle-core, candle-nn]}
  burn:
    name: Burn
    words: [burn]
    packages: {rust: [burn]}
  deeplearning4j:
    name: Deeplearning4j
    aka: [dl4j]
    packages: {jvm: ["org.deeplearning4j:*"]}
    imports: {jvm: [org.deeplearning4j]}
  djl:
    name: Deep Java Library
    aka: [djl]
    packages: {jvm: ["ai.djl:api"]}
    imports: {jvm: [ai.djl]}
