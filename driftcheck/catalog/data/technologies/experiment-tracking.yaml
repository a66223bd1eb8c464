label: experiment tracker
subjects: [experiment tracking, experiment tracker, experiment logging, experiment management, ml tracking,
  run tracking, training metrics, 实验跟踪, 実験管理]
hints: [tracking, experiment, mlops]
bans: [experiment tracker, experiment tracking]
technologies:
  mlflow:
    name: MLflow
    packages: {python: [mlflow, mlflow-skinny]}
    companions: [tensorboard]
  wandb:
    name: "Weights & Biases"
    aka: [weights and biases, "w&b"]
    packages: {python: [wandb]}
    hosts: [api.wandb.ai]
    companions: [tensorboard]
  neptune-ai:
    name: Neptune.ai
    aka: [neptune]
    words: [neptune]
    packages: {python: [neptune, neptune-client]}
  comet-ml:
    name: Comet
    words: [comet]
    packages: {python: [comet-ml]}
  clearml:
    name: ClearML
    packages: {python: [clearml]}
    companions: [tensorboard]
  aim:
    name: Aim
    words: [aim]
    packages: {python: [aim]}
  tensorboard:
    name: TensorBoard
    packages: {python: [tensorboard, tensorboardx]}
    imports: {python: [tensorboard, tensorboardX, torch.utils.tensorboard]}
  sacred:
    name: Sacred
    words: [sacred]
    packages: {python: [sacred]}
