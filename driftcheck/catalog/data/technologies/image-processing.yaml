label: image library
subjects: [image processing, image library, image manipulation, image resizing, image handling, imaging,
  thumbnail, thumbnailing, 图像处理, 图片处理, 画像処理, procesamiento de imágenes, bildverarbeitung]
hints: [image, photo, computer vision]
bans: [image library, imaging library]
technologies:
  pillow:
    name: Pillow
    aka: [pil]
    words: [pillow]
    packages: {python: [pillow, pillow-simd]}
    imports: {python: [PIL]}
  opencv:
    name: OpenCV
    aka: [cv2]
    packages:
      python: [opencv-python, opencv-python-headless, opencv-contrib-python]
      go: [gocv.io/x/gocv]
      rust: [opencv]
    imports: {python: [cv2]}
    companions: [pillow]
  scikit-image:
    name: scikit-image
    aka: [skimage]
    packages: {python: [scikit-image]}
    imports: {python: [skimage]}
    companions: [pillow]
  imagemagick:
    name: ImageMagick
    words: [wand]
    packages:
      python: [wand]
      js: [gm, imagemagick]
      ruby: [mini_magick, rmagick]
      go: [gopkg.in/gographics/imagick.v3]
      dotnet: ["Magick.NET-*"]
    imports: {dotnet: [ImageMagick]}
  libvips:
    name: libvips
    aka: [vips]
    packages:
      python: [pyvips]
      ruby: [ruby-vips]
      go: [github.com/davidbyttow/govips, github.com/h2non/bimg]
      dotnet: [NetVips]
    imports: {ruby: [vips]}
    companions: [sharp]
  sharp:
    name: sharp
    words: [sharp]
    packages: {js: [sharp]}
  jimp:
    name: Jimp
    packages: {js: [jimp]}
  image-js:
    name: image-js
    packages: {js: [image-js]}
  go-imaging:
    name: disintegration/imaging
    packages: {go: [github.com/disintegration/imaging]}
  nfnt-resize:
    name: nfnt/resize
    packages: {go: [github.com/nfnt/resize]}
  intervention-image:
    name: Intervention Image
    packages: {php: [intervention/image]}
    imports: {php: [Intervention\Image]}
  thumbnailator:
    name: Thumbnailator
    packages: {jvm: ["net.coobird:thumbnailator"]}
    imports: {jvm: [net.coobird.thumbnailator]}
  imagesharp:
    name: ImageSharp
    packages: {dotnet: [SixLabors.ImageSharp]}
  skiasharp:
    name: SkiaSharp
    packages: {dotnet: [SkiaSharp]}
