label: speech recogniser
subjects: [speech to text, speech recognition, stt, asr, transcription, audio transcription, 语音识别, 音声認識]
hints: [speech, voice]
bans: [speech recognition]
technologies:
  whisper:
    name: Whisper
    aka: [openai whisper]
    words: [whisper]
    packages: {python: [openai-whisper]}
    imports: {python: [whisper]}
    hosts: [api.openai.com/v1/audio/transcriptions, api.groq.com/openai/v1/audio/transcriptions]
    companions: [faster-whisper, whisper-cpp, openai]
  faster-whisper:
    name: faster-whisper
    packages: {python: [faster-whisper]}
    group: whisper
  whisper-cpp:
    name: whisper.cpp
    packages: {python: [pywhispercpp], rust: [whisper-rs]}
    group: whisper
  vosk:
    name: Vosk
    packages: {python: [vosk], js: [vosk]}
  deepgram:
    name: Deepgram
    packages: {python: [deepgram-sdk], js: ["@deepgram/sdk"]}
    imports: {python: [deepgram]}
    hosts: [api.deepgram.com]
    can_be: [text-to-speech]
  assemblyai:
    name: AssemblyAI
    packages: {python: [assemblyai], js: [assemblyai]}
    hosts: [api.assemblyai.com, streaming.assemblyai.com]
