label: toast library
subjects: [toast, toast library, toast notification, snackbar, ui notification, in-app notification]
hints: [notification, alert, feedback, 通知]
bans: [toast library]
interchangeable: true
technologies:
  sonner:
    name: Sonner
    packages: {js: [sonner, vue-sonner, svelte-sonner]}
  react-hot-toast:
    name: react-hot-toast
    packages: {js: [react-hot-toast]}
  react-toastify:
    name: React-Toastify
    aka: [toastify]
    packages: {js: [react-toastify, vue3-toastify, toastify-js]}
  notistack:
    name: notistack
    packages: {js: [notistack]}
  radix-toast:
    name: Radix Toast
    packages: {js: ["@radix-ui/react-toast"]}
  mantine-notifications:
    name: Mantine Notifications
    peers: [mantine]
    packages: {js: ["@mantine/notifications"]}
  react-toast-notifications:
    name: react-toast-notifications
    packages: {js: [react-toast-notifications]}
  vue-toastification:
    name: Vue Toastification
    packages: {js: [vue-toastification]}
  toastr:
    name: toastr
    packages: {js: [toastr, ngx-toastr]}
  notyf:
    name: Notyf
    packages: {js: [notyf]}
  svelte-french-toast:
    name: svelte-french-toast
    packages: {js: [svelte-french-toast]}
  react-native-toast-message:
    name: react-native-toast-message
    packages: {js: [react-native-toast-message]}
