label: carousel library
subjects: [carousel, slideshow, image slider, 轮播]
hints: [slider, gallery]
interchangeable: true
technologies:
  embla:
    name: Embla
    packages: {js: [embla-carousel, "embla-carousel-*"]}
  swiper:
    name: Swiper
    packages: {js: [swiper]}
  slick-carousel:
    name: Slick
    words: [slick]
    packages: {js: [react-slick, slick-carousel]}
  keen-slider:
    name: Keen Slider
    packages: {js: [keen-slider]}
  splide:
    name: Splide
    packages: {js: ["@splidejs/*"]}
  glidejs:
    name: Glide.js
    packages: {js: ["@glidejs/glide"]}
  flickity:
    name: Flickity
    packages: {js: [flickity]}
  react-responsive-carousel:
    name: react-responsive-carousel
    packages: {js: [react-responsive-carousel]}
  react-multi-carousel:
    name: react-multi-carousel
    packages: {js: [react-multi-carousel]}
  owl-carousel:
    name: Owl Carousel
    packages: {js: [owl.carousel]}
