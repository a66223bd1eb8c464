label: mediator library
subjects: [mediator, cqrs, command bus, in-process messaging, request dispatch]
bans: [mediator, mediator library]
technologies:
  mediatr:
    name: MediatR
    packages: {dotnet: [MediatR]}
  wolverine:
    name: Wolverine
    words: [wolverine]
    packages: {dotnet: [WolverineFx]}
    imports: {dotnet: [Wolverine]}
  brighter:
    name: Brighter
    words: [brighter]
    packages: {dotnet: [Paramore.Brighter]}
