label: video player
subjects: [video player, media player, video playback, 播放器]
hints: [video, player]
interchangeable: true
technologies:
  videojs:
    name: Video.js
    packages: {js: [video.js]}
  plyr:
    name: Plyr
    packages: {js: [plyr, plyr-react]}
  reactplayer:
    name: ReactPlayer
    packages: {js: [react-player]}
  vidstack:
    name: Vidstack
    packages: {js: [vidstack, "@vidstack/react"]}
  shaka-player:
    name: Shaka Player
    packages: {js: [shaka-player]}
  artplayer:
    name: ArtPlayer
    packages: {js: [artplayer]}
