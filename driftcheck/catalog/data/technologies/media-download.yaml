label: media downloader
subjects: [media downloader, video downloader]
technologies:
  yt-dlp:
    name: yt-dlp
    packages: {python: [yt-dlp]}
    settings: [command:yt-dlp]
  youtube-dl:
    name: youtube-dl
    packages: {python: [youtube-dl]}
    settings: [command:youtube-dl]
  pytube:
    name: pytube
    packages: {python: [pytube, pytubefix]}
