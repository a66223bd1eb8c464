label: object storage
subjects: [object storage, object store, file storage, blob storage, blob store, media storage, image storage,
  asset storage, upload storage, cloud storage, file upload, attachment storage, document storage, file hosting,
  对象存储, 文件存储, ファイルストレージ, almacenamiento de archivos, armazenamento de arquivos]
hints: [storage, file, upload, media, asset, attachment, image, bucket, backup, 存储]
bans: [object storage, cloud storage, blob storage]
spans_ecosystems: true
technologies:
  s3:
    name: Amazon S3
    aka: [s3, aws s3]
    packages:
      python: [s3fs]
      js: ["@aws-sdk/client-s3", "@aws-sdk/s3-request-presigner", "@aws-sdk/lib-storage", multer-s3]
      go: [github.com/aws/aws-sdk-go-v2/service/s3]
      rust: [aws-sdk-s3, rust-s3]
      jvm: ["software.amazon.awssdk:s3", "com.amazonaws:aws-java-sdk-s3"]
      ruby: [aws-sdk-s3]
      php: [league/flysystem-aws-s3-v3]
      dotnet: [AWSSDK.S3]
    imports:
      python: [s3fs, boto3.s3, storages.backends.s3, storages.backends.s3boto3]
      go: [github.com/aws/aws-sdk-go-v2/service/s3, github.com/aws/aws-sdk-go/service/s3]
      jvm: [software.amazon.awssdk.services.s3, com.amazonaws.services.s3]
      php: [Aws\S3]
      dotnet: [Amazon.S3]
    settings: ["django:storages.backends.s3*"]
    companions: [minio, aws]
  gcs:
    name: Google Cloud Storage
    aka: [gcs]
    packages:
      python: [google-cloud-storage, gcsfs]
      js: ["@google-cloud/storage"]
      go: [cloud.google.com/go/storage]
      jvm: ["com.google.cloud:google-cloud-storage"]
      ruby: [google-cloud-storage]
      dotnet: [Google.Cloud.Storage.V1]
    imports:
      python: [google.cloud.storage, gcsfs, storages.backends.gcloud]
      jvm: [com.google.cloud.storage]
    settings: ["django:storages.backends.gcloud.*"]
    hosts: [storage.googleapis.com/upload, storage.googleapis.com/storage]
    companions: [google-cloud]
  azure-blob-storage:
    name: Azure Blob Storage
    aka: [azure blob, azure storage]
    packages:
      python: [azure-storage-blob]
      js: ["@azure/storage-blob"]
      go: [github.com/Azure/azure-sdk-for-go/sdk/storage/azblob]
      jvm: ["com.azure:azure-storage-blob"]
      dotnet: [Azure.Storage.Blobs]
    imports: {python: [azure.storage.blob], jvm: [com.azure.storage.blob]}
    settings: ["django:storages.backends.azure_storage.*"]
    companions: [azure]
  minio:
    name: MinIO
    packages:
      python: [minio]
      js: [minio]
      go: [github.com/minio/minio-go]
      jvm: ["io.minio:minio"]
      dotnet: [Minio]
    imports: {jvm: [io.minio]}
    images: [minio/minio, bitnami/minio]
    companions: [s3, aws]
  cloudflare-r2:
    name: Cloudflare R2
    aka: [r2]
    words: [r2]
    hosts: ["*.r2.cloudflarestorage.com"]
    companions: [s3, minio, aws]
  backblaze-b2:
    name: Backblaze B2
    aka: [backblaze, b2]
    words: [b2]
    packages: {python: [b2sdk], js: [backblaze-b2]}
    hosts: ["api*.backblazeb2.com", "s3.*.backblazeb2.com"]
    companions: [s3, minio, aws]
  digitalocean-spaces:
    name: DigitalOcean Spaces
    companions: [s3, minio, aws]
  tigris:
    name: Tigris
    hosts: [fly.storage.tigris.dev]
    companions: [s3, minio, aws]
  alibaba-cloud-oss:
    name: Alibaba Cloud OSS
    aka: [aliyun oss]
    packages: {python: [oss2], js: [ali-oss]}
    companions: [s3]
  vercel-blob:
    name: Vercel Blob
    packages: {js: ["@vercel/blob"]}
    hosts: [blob.vercel-storage.com]
  uploadthing:
    name: UploadThing
    packages: {js: [uploadthing, "@uploadthing/*"]}
    hosts: [api.uploadthing.com]
  cloudinary:
    name: Cloudinary
    packages: {python: [cloudinary], js: [cloudinary, next-cloudinary, "@cloudinary/*"], ruby: [cloudinary]}
    hosts: [api.cloudinary.com]
  uploadcare:
    name: Uploadcare
    packages: {python: [pyuploadcare], js: ["@uploadcare/*"]}
    hosts: [upload.uploadcare.com, api.uploadcare.com]
  imagekit:
    name: ImageKit
    packages: {python: [imagekitio], js: [imagekit, "@imagekit/*"]}
    hosts: [upload.imagekit.io, api.imagekit.io]
  supabase-storage:
    name: Supabase Storage
    packages: {js: ["@supabase/storage-js"]}
    hosts: ["*.supabase.co/storage"]
    companions: [supabase, s3]
  firebase-storage:
    name: Firebase Storage
    imports: {js: [firebase/storage, firebase-admin/storage], python: [firebase_admin.storage]}
    companions: [firebase, gcs]
  bunny-storage:
    name: Bunny Storage
    aka: [bunny.net, bunnycdn]
    hosts: ["*storage.bunnycdn.com"]
