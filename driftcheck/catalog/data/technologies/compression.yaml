label: compression format
subjects: [compression, compression format, compression algorithm, compression codec, 压缩, 圧縮, compresión,
  kompression]
by_subject: true
technologies:
  # Reading what others have gzipped is no choice of format.
  gzip:
    name: gzip
    aka: [zlib, deflate]
    builtin: true
  zstd:
    name: Zstandard
    aka: [zstd]
    packages:
      python: [zstandard, zstd, pyzstd]
      js: ["@mongodb-js/zstd", fzstd]
      go: [github.com/DataDog/zstd]
      rust: [zstd]
      jvm: ["com.github.luben:zstd-jni"]
    imports: {go: [github.com/DataDog/zstd, github.com/klauspost/compress/zstd], jvm: [com.github.luben.zstd]}
  lz4:
    name: LZ4
    packages:
      python: [lz4]
      js: [lz4, lz4js]
      go: [github.com/pierrec/lz4]
      rust: [lz4, lz4_flex]
      jvm: ["org.lz4:lz4-java"]
    imports: {jvm: [net.jpountz.lz4]}
  brotli:
    name: Brotli
    packages: {python: [brotli, brotlicffi], js: [brotli], go: [github.com/andybalholm/brotli], rust: [brotli]}
  snappy:
    name: Snappy
    words: [snappy, snap]
    packages:
      python: [python-snappy]
      js: [snappy]
      go: [github.com/golang/snappy]
      rust: [snap]
      jvm: ["org.xerial.snappy:snappy-java"]
    imports: {python: [snappy], jvm: [org.xerial.snappy]}
  xz:
    name: xz
    aka: [lzma]
    packages: {go: [github.com/ulikunitz/xz], rust: [xz2]}
    imports: {python: [lzma]}
  lz-string:
    name: lz-string
    packages: {js: [lz-string]}
