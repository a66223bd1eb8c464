label: data app framework
subjects: [data app, dashboard framework, demo ui, demo app, web ui, ui framework]
hints: [dashboard, ui, frontend, demo, interface, app, web app, framework, gui]
technologies:
  streamlit:
    name: Streamlit
    packages: {python: [streamlit]}
  gradio:
    name: Gradio
    packages: {python: [gradio]}
  dash:
    name: Dash
    aka: [plotly dash]
    words: [dash]
    packages: {python: [dash]}
    companions: [plotly]
  panel:
    name: Panel
    words: [panel]
    packages: {python: [panel]}
    companions: [bokeh, holoviews]
  nicegui:
    name: NiceGUI
    packages: {python: [nicegui]}
  reflex:
    name: Reflex
    words: [reflex]
    packages: {python: [reflex, pynecone]}
  shiny:
    name: Shiny
    aka: [shiny for python]
    words: [shiny]
    packages: {python: [shiny]}
  chainlit:
    name: Chainlit
    packages: {python: [chainlit]}
  solara:
    name: Solara
    packages: {python: [solara]}
  taipy:
    name: Taipy
    packages: {python: [taipy]}
  mesop:
    name: Mesop
    packages: {python: [mesop]}
