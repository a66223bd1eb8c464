label: concurrency limiter
subjects: [concurrency limiter, promise queue, promise pool]
interchangeable: true
technologies:
  p-queue:
    name: p-queue
    packages: {js: [p-queue]}
  p-limit:
    name: p-limit
    packages: {js: [p-limit]}
  bottleneck-js:
    name: Bottleneck
    words: [bottleneck]
    packages: {js: [bottleneck]}
  fastq:
    name: fastq
    packages: {js: [fastq]}
