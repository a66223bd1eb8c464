label: generator of Java boilerplate
subjects: [value class, value object generation, boilerplate generation]
hints: [boilerplate, dto, data class]
technologies:
  lombok:
    name: Lombok
    aka: [project lombok]
    packages: {jvm: ["org.projectlombok:lombok"]}
    imports: {jvm: [lombok]}
    files: [lombok.config]
  immutables:
    name: Immutables
    words: [immutables]
    packages: {jvm: ["org.immutables:value"]}
    imports: {jvm: [org.immutables]}
  autovalue:
    name: AutoValue
    packages: {jvm: ["com.google.auto.value:*"]}
    imports: {jvm: [com.google.auto.value]}
