label: mobile framework
subjects: [mobile framework, mobile app, mobile client, mobile platform, mobile stack, mobile,
  cross-platform framework, 移动端, モバイル]
hints: [framework, app framework, app, platform, native, ios, android, frontend]
bans: [native mobile app, mobile app, native app]
spans_ecosystems: true
technologies:
  react-native:
    name: React Native
    packages: {js: [react-native]}
    implies: [react]
    companions: [expo]
  expo:
    name: Expo
    words: [expo]
    packages: {js: [expo]}
    implies: [react-native]
  flutter:
    name: Flutter
    words: [flutter]
    files: [pubspec.yaml]
    can_be: [desktop-shell]
  capacitor:
    name: Capacitor
    words: [capacitor]
    packages: {js: ["@capacitor/*"]}
    files: ["capacitor.config.*"]
    companions: [ionic]
  ionic:
    name: Ionic
    words: [ionic]
    packages: {js: ["@ionic/react", "@ionic/angular", "@ionic/vue", "@ionic/core", ionic-angular]}
    can_be: [ui-kit]
    companions: [capacitor, cordova]
  cordova:
    name: Cordova
    aka: [phonegap]
    packages: {js: [cordova, cordova-android, cordova-ios]}
    companions: [ionic]
  nativescript:
    name: NativeScript
    packages: {js: ["@nativescript/core", tns-core-modules]}
  lynx:
    name: Lynx
    words: [lynx]
    packages: {js: ["@lynx-js/react"]}
  taro:
    name: Taro
    packages: {js: ["@tarojs/taro"]}
  uni-app:
    name: uni-app
    packages: {js: ["@dcloudio/uni-app"]}
  dotnet-maui:
    name: .NET MAUI
    aka: [maui]
    packages: {dotnet: [Microsoft.Maui.Controls]}
    imports: {dotnet: [Microsoft.Maui]}
    can_be: [gui-toolkit]
  xamarin:
    name: Xamarin
    packages: {dotnet: [Xamarin.Forms]}
