label: game or graphics engine
subjects: [game engine, game framework, game library, 3d engine, 3d library, 3d rendering, 3d graphics, 2d rendering,
  rendering engine, graphics engine, graphics library, canvas library, 游戏引擎, ゲームエンジン]
hints: [engine, 3d, rendering, renderer, graphics, canvas, game, framework]
bans: [game engine, game framework]
technologies:
  threejs:
    name: Three.js
    words: [three]
    packages: {js: [three]}
  react-three-fiber:
    name: React Three Fiber
    aka: [r3f]
    packages: {js: ["@react-three/*", react-three-fiber]}
    implies: [threejs]
  babylonjs:
    name: Babylon.js
    packages: {js: [babylonjs, "@babylonjs/*"]}
  playcanvas:
    name: PlayCanvas
    packages: {js: [playcanvas]}
  a-frame:
    name: A-Frame
    packages: {js: [aframe]}
    companions: [threejs]
  phaser:
    name: Phaser
    packages: {js: [phaser]}
  pixijs:
    name: PixiJS
    packages: {js: [pixi.js, "@pixi/*"]}
  excalibur:
    name: Excalibur
    words: [excalibur]
    packages: {js: [excalibur]}
  kaplay:
    name: KAPLAY
    packages: {js: [kaplay, kaboom]}
  melonjs:
    name: melonJS
    packages: {js: [melonjs]}
  konva:
    name: Konva
    packages: {js: [konva, react-konva, vue-konva]}
  fabricjs:
    name: Fabric.js
    words: [fabric]
    packages: {js: [fabric]}
  p5js:
    name: p5.js
    packages: {js: [p5]}
  pygame:
    name: Pygame
    packages: {python: [pygame, pygame-ce]}
    imports: {python: [pygame]}
  pyglet:
    name: pyglet
    packages: {python: [pyglet]}
  arcade:
    name: Arcade
    words: [arcade]
    packages: {python: [arcade]}
    companions: [pyglet]
  panda3d:
    name: Panda3D
    packages: {python: [panda3d]}
  ursina:
    name: Ursina
    packages: {python: [ursina]}
    companions: [panda3d]
  pyxel:
    name: Pyxel
    packages: {python: [pyxel]}
  bevy:
    name: Bevy
    packages: {rust: [bevy]}
  macroquad:
    name: Macroquad
    packages: {rust: [macroquad]}
  ggez:
    name: ggez
    packages: {rust: [ggez]}
  fyrox:
    name: Fyrox
    packages: {rust: [fyrox]}
  piston:
    name: Piston
    words: [piston]
    packages: {rust: [piston, piston_window]}
  ebitengine:
    name: Ebitengine
    aka: [ebiten]
    packages: {go: [github.com/hajimehoshi/ebiten]}
  raylib:
    name: raylib
    packages: {python: [raylib], rust: [raylib], go: [github.com/gen2brain/raylib-go]}
    imports: {python: [raylib, pyray]}
  libgdx:
    name: libGDX
    packages: {jvm: ["com.badlogicgames.gdx:*"]}
    imports: {jvm: [com.badlogic.gdx]}
  jmonkeyengine:
    name: jMonkeyEngine
    packages: {jvm: ["org.jmonkeyengine:*"]}
    imports: {jvm: [com.jme3]}
  godot:
    name: Godot
    files: [project.godot]
    ecosystems: [dotnet]
  unity:
    name: Unity
    words: [unity]
    imports: {dotnet: [UnityEngine]}
  monogame:
    name: MonoGame
    packages: {dotnet: ["MonoGame.Framework.*"]}
    imports: {dotnet: [Microsoft.Xna.Framework]}
