label: object mapper
subjects: [object mapping, object mapper, dto mapping, bean mapping, entity mapping, model mapping, 对象映射]
hints: [mapping, mapper, dto]
bans: [object mapper, mapping library, mapper library]
interchangeable: true
technologies:
  mapstruct:
    name: MapStruct
    packages: {jvm: ["org.mapstruct:*"]}
    imports: {jvm: [org.mapstruct]}
  modelmapper:
    name: ModelMapper
    packages: {jvm: ["org.modelmapper:*"]}
    imports: {jvm: [org.modelmapper]}
  dozer:
    name: Dozer
    packages: {jvm: ["com.github.dozermapper:*"]}
    imports: {jvm: [com.github.dozermapper]}
  orika:
    name: Orika
    packages: {jvm: ["ma.glasnost.orika:*"]}
    imports: {jvm: [ma.glasnost.orika]}
  automapper:
    name: AutoMapper
    packages: {dotnet: [AutoMapper], js: ["@automapper/*"]}
  mapster:
    name: Mapster
    packages: {dotnet: [Mapster]}
  mapperly:
    name: Mapperly
    packages: {dotnet: [Riok.Mapperly]}
  jinzhu-copier:
    name: jinzhu/copier
    packages: {go: [github.com/jinzhu/copier]}
  goverter:
    name: goverter
    packages: {go: [github.com/jmattheis/goverter]}
