label: animation library
subjects: [animation, animation library, motion library, ui animation, 动画, アニメーション, animación, animação]
hints: [motion, transition]
bans: [animation library]
interchangeable: true
technologies:
  motion:
    name: Motion
    aka: [framer motion, motion one]
    words: [motion]
    packages: {js: [framer-motion, motion, motion-v]}
  gsap:
    name: GSAP
    aka: [greensock]
    packages: {js: [gsap, "@gsap/react"]}
  react-spring:
    name: React Spring
    packages: {js: [react-spring, "@react-spring/*"]}
  animejs:
    name: Anime.js
    packages: {js: [animejs]}
  react-transition-group:
    name: React Transition Group
    packages: {js: [react-transition-group]}
  react-motion:
    name: React Motion
    packages: {js: [react-motion]}
  popmotion:
    name: Popmotion
    packages: {js: [popmotion, react-pose]}
  autoanimate:
    name: AutoAnimate
    packages: {js: ["@formkit/auto-animate"]}
  velocityjs:
    name: Velocity.js
    packages: {js: [velocity-animate]}
  aos:
    name: AOS
    packages: {js: [aos]}
  animate-css:
    name: Animate.css
    packages: {js: [animate.css]}
  vueuse-motion:
    name: VueUse Motion
    packages: {js: ["@vueuse/motion"]}
  reanimated:
    name: Reanimated
    packages: {js: [react-native-reanimated]}
  moti:
    name: Moti
    packages: {js: [moti]}
    implies: [reanimated]
  css-animations:
    name: CSS animations
    aka: [css transitions, css keyframes]
    ecosystems: [js]
    builtin: true
