label: machine learning library
subjects: [ml library, machine learning library, classical ml, classic ml, traditional ml, 机器学习, 機械学習]
hints: [ml, machine learning, model, classifier, training]
bans: [ml library, machine learning library]
technologies:
  scikit-learn:
    name: scikit-learn
    aka: [sklearn]
    packages: {python: [scikit-learn]}
    imports: {python: [sklearn]}
  h2o:
    name: H2O
    packages: {python: [h2o]}
    companions: [scikit-learn]
  pycaret:
    name: PyCaret
    packages: {python: [pycaret]}
    companions: [scikit-learn]
  autogluon:
    name: AutoGluon
    packages: {python: [autogluon]}
    companions: [scikit-learn]
  linfa:
    name: linfa
    packages: {rust: [linfa]}
  smartcore:
    name: SmartCore
    packages: {rust: [smartcore]}
  weka:
    name: Weka
    packages: {jvm: ["nz.ac.waikato.cms.weka:*"]}
    imports: {jvm: [weka]}
  ml-net:
    name: ML.NET
    packages: {dotnet: [Microsoft.ML]}
