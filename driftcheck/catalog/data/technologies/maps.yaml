label: map library
subjects: [map library, mapping library, map rendering, map component, web map, interactive map, map provider, 地图, 地図,
  mapas]
hints: [map, mapping, gis, geo]
technologies:
  leaflet:
    name: Leaflet
    words: [leaflet]
    packages: {js: [leaflet, react-leaflet, "@vue-leaflet/vue-leaflet", vue2-leaflet]}
  mapbox-gl:
    name: Mapbox GL
    aka: [mapbox, mapbox gl js]
    words: [mapbox]
    packages: {js: [mapbox-gl, "@rnmapbox/maps"]}
  maplibre:
    name: MapLibre
    aka: [maplibre gl js]
    packages: {js: [maplibre-gl, "@maplibre/maplibre-react-native"]}
  openlayers:
    name: OpenLayers
    packages: {js: [ol, openlayers]}
  google-maps:
    name: Google Maps
    words: [google maps]
    packages:
      js: ["@react-google-maps/api", "@vis.gl/react-google-maps", google-map-react, react-google-maps,
        "@googlemaps/js-api-loader", "@angular/google-maps"]
    hosts: [maps.googleapis.com/maps/api/js, maps.googleapis.com/maps/api/staticmap]
  cesiumjs:
    name: CesiumJS
    packages: {js: [cesium, resium]}
  arcgis-maps-sdk:
    name: ArcGIS Maps SDK
    aka: [arcgis]
    packages: {js: ["@arcgis/core"]}
  pigeon-maps:
    name: Pigeon Maps
    packages: {js: [pigeon-maps]}
