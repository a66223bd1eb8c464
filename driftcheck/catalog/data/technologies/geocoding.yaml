label: geocoding service
subjects: [geocoding, geocoder, geocoding provider, address lookup]
spans_ecosystems: true
by_subject: true
technologies:
  google-geocoding:
    name: Google Geocoding
    aka: [google maps, google places]
    hosts: [maps.googleapis.com/maps/api/geocode, maps.googleapis.com/maps/api/place, places.googleapis.com]
  mapbox-geocoding:
    name: Mapbox Geocoding
    aka: [mapbox]
    hosts: [api.mapbox.com/geocoding, api.mapbox.com/search]
  nominatim:
    name: Nominatim
    hosts: [nominatim.openstreetmap.org]
  opencage:
    name: OpenCage
    packages: {python: [opencage]}
    hosts: [api.opencagedata.com]
  geoapify:
    name: Geoapify
    hosts: [api.geoapify.com/v1/geocode]
  locationiq:
    name: LocationIQ
    hosts: ["*.locationiq.com/v1"]
