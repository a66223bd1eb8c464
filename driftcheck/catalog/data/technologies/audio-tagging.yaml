label: audio tag library
subjects: [tag writing, tag editing, audio tagging, audio tag, audio metadata, id3, id3 tag, music tagging,
  music metadata]
hints: [tagging, metadata]
interchangeable: true
technologies:
  mutagen:
    name: Mutagen
    packages: {python: [mutagen]}
  eyed3:
    name: eyeD3
    packages: {python: [eyed3]}
  tinytag:
    name: tinytag
    packages: {python: [tinytag]}
  pytaglib:
    name: pytaglib
    aka: [taglib]
    packages: {python: [pytaglib]}
    imports: {python: [taglib]}
  mediafile:
    name: MediaFile
    words: [media file]
    packages: {python: [mediafile]}
    companions: [mutagen]
  music-tag:
    name: music-tag
    packages: {python: [music-tag]}
    companions: [mutagen]
  music-metadata:
    name: music-metadata
    words: [music-metadata]
    packages: {js: [music-metadata]}
  node-id3:
    name: node-id3
    packages: {js: [node-id3]}
  jsmediatags:
    name: jsmediatags
    packages: {js: [jsmediatags]}
  lofty:
    name: Lofty
    words: [lofty]
    packages: {rust: [lofty]}
  audiotags:
    name: audiotags
    packages: {rust: [audiotags]}
  jaudiotagger:
    name: JAudioTagger
    packages: {jvm: [net.jthink:jaudiotagger, org:jaudiotagger]}
    imports: {jvm: [org.jaudiotagger]}
  mp3agic:
    name: mp3agic
    packages: {jvm: [com.mpatric:mp3agic]}
    imports: {jvm: [com.mpatric.mp3agic]}
