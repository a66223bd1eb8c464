label: tuning library
subjects: [hyperparameter tuning, hyperparameter search, hyperparameter optimization,
  hyperparameter optimisation, hpo]
technologies:
  optuna:
    name: Optuna
    packages: {python: [optuna]}
  hyperopt:
    name: Hyperopt
    packages: {python: [hyperopt]}
  ray-tune:
    name: Ray Tune
    imports: {python: [ray.tune]}
    companions: [optuna, hyperopt]
  scikit-optimize:
    name: scikit-optimize
    packages: {python: [scikit-optimize]}
    imports: {python: [skopt]}
  keras-tuner:
    name: KerasTuner
    packages: {python: [keras-tuner]}
