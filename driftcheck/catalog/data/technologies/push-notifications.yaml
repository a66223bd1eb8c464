label: push notification service
subjects: [push notification, push provider, mobile push, 推送]
hints: [notification, push]
spans_ecosystems: true
technologies:
  firebase-cloud-messaging:
    name: Firebase Cloud Messaging
    aka: [fcm]
    packages: {python: [pyfcm], js: ["@react-native-firebase/messaging"]}
    imports: {js: ["@react-native-firebase/messaging", firebase/messaging, firebase-admin/messaging]}
    hosts: [fcm.googleapis.com/v1, fcm.googleapis.com/fcm]
    companions: [firebase, expo-notifications]
  onesignal:
    name: OneSignal
    packages: {js: [react-onesignal, react-native-onesignal, "@onesignal/node-onesignal"]}
    hosts: [api.onesignal.com, onesignal.com/api]
  expo-notifications:
    name: Expo Notifications
    aka: [expo push]
    packages: {js: [expo-notifications, expo-server-sdk]}
    hosts: [exp.host/--/api]
    companions: [firebase-cloud-messaging]
  pusher-beams:
    name: Pusher Beams
    packages: {js: ["@pusher/push-notifications-web", "@pusher/push-notifications-server"]}
    hosts: ["*.pushnotifications.pusher.com"]
