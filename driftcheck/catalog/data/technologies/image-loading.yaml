label: image loading library
subjects: [image loading, image loader, image loading library, image caching, remote image]
hints: [image]
bans: [image loading library]
interchangeable: true
technologies:
  kingfisher:
    name: Kingfisher
    words: [kingfisher]
    packages: {swift: [Kingfisher]}
  sdwebimage:
    name: SDWebImage
    packages: {swift: [SDWebImage, SDWebImageSwiftUI]}
  nuke:
    name: Nuke
    words: [nuke]
    packages: {swift: [Nuke]}
    imports: {swift: [Nuke, NukeUI]}
