label: build system
subjects: [build system, build tool, build, build automation, 构建工具, ビルドツール]
hints: [dependency management, package manager, tooling, monorepo]
tooling: true
technologies:
  maven:
    name: Maven
    aka: [apache maven, mvn]
    files: [pom.xml]
    settings: [command:mvn, command:mvnw]
    ecosystems: [jvm]
  gradle:
    name: Gradle
    aka: [gradle kotlin dsl]
    files: [build.gradle, build.gradle.kts, settings.gradle, settings.gradle.kts]
    settings: [command:gradle, command:gradlew]
    ecosystems: [jvm]
  sbt:
    name: sbt
    files: [build.sbt]
    settings: [command:sbt]
    ecosystems: [jvm]
  mill:
    name: Mill
    words: [mill]
    files: [build.mill, build.sc]
    ecosystems: [jvm]
  apache-ant:
    name: Ant
    aka: [apache ant]
    words: [ant]
    files: [ivy.xml]
    settings: [command:ant]
    ecosystems: [jvm]
  bazel:
    name: Bazel
    files: [MODULE.bazel, WORKSPACE.bazel, BUILD.bazel, .bazelrc]
    settings: [command:bazel]
    can_be: [monorepo]
  buck2:
    name: Buck2
    files: [.buckconfig]
    can_be: [monorepo]
  pants:
    name: Pants
    words: [pants]
    files: [pants.toml]
    can_be: [monorepo]
