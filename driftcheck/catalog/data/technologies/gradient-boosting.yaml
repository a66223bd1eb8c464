label: gradient boosting library
subjects: [gradient boosting, boosting, boosted tree, gbdt, gbm, tree model]
hints: [ml, machine learning, model, classifier]
technologies:
  xgboost:
    name: XGBoost
    packages: {python: [xgboost]}
  lightgbm:
    name: LightGBM
    packages: {python: [lightgbm]}
  catboost:
    name: CatBoost
    packages: {python: [catboost]}
