label: date picker
subjects: [date picker, datepicker, date input, calendar picker]
interchangeable: true
technologies:
  react-daypicker:
    name: React DayPicker
    packages: {js: [react-day-picker]}
  react-datepicker:
    name: react-datepicker
    packages: {js: [react-datepicker]}
  react-dates:
    name: react-dates
    packages: {js: [react-dates]}
  mui-x-date-pickers:
    name: MUI X Date Pickers
    peers: [mui, emotion]
    packages: {js: ["@mui/x-date-pickers", "@material-ui/pickers"]}
  flatpickr:
    name: flatpickr
    packages: {js: [flatpickr, react-flatpickr]}
  pikaday:
    name: Pikaday
    packages: {js: [pikaday]}
  vue-datepicker:
    name: Vue Datepicker
    packages: {js: ["@vuepic/vue-datepicker"]}
