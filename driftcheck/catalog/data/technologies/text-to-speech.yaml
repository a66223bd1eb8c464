label: speech synthesiser
subjects: [text to speech, tts, speech synthesis, voice synthesis, 语音合成, 音声合成]
hints: [speech, voice]
technologies:
  elevenlabs:
    name: ElevenLabs
    packages: {python: [elevenlabs], js: [elevenlabs, "@elevenlabs/elevenlabs-js"]}
    hosts: [api.elevenlabs.io]
    can_be: [speech-to-text]
  piper-tts:
    name: Piper
    words: [piper]
    packages: {python: [piper-tts]}
    imports: {python: [piper]}
  coqui-tts:
    name: Coqui TTS
    packages: {python: [coqui-tts]}
    imports: {python: [TTS.api]}
  edge-tts:
    name: edge-tts
    packages: {python: [edge-tts]}
  gtts:
    name: gTTS
    packages: {python: [gtts]}
  pyttsx3:
    name: pyttsx3
    packages: {python: [pyttsx3]}
  kokoro:
    name: Kokoro
    packages: {python: [kokoro], js: [kokoro-js]}
