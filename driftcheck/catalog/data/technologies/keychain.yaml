label: keychain library
subjects: [keychain library, keyring library, secure storage library]
interchangeable: true
technologies:
  keytar:
    name: keytar
    packages: {js: [keytar]}
  napi-keyring:
    name: "@napi-rs/keyring"
    packages: {js: ["@napi-rs/keyring"]}
  expo-secure-store:
    name: expo-secure-store
    aka: [expo securestore]
    packages: {js: [expo-secure-store]}
  react-native-keychain:
    name: react-native-keychain
    packages: {js: [react-native-keychain]}
  react-native-encrypted-storage:
    name: react-native-encrypted-storage
    packages: {js: [react-native-encrypted-storage]}
