# For each ast-grep grammar, the kinds of node that define a name, hold a string, enclose a function's body,
# and enclose the members of a class.

javascript:
  defines: {<<: &js {function_declaration: function, generator_function_declaration: function,
    method_definition: function, class_declaration: class, variable_declarator: variable, pair: entry,
    assignment_expression: entry}, field_definition: variable}
  strings: &js-strings [string, template_string]
  bodies: &js-bodies [statement_block, arrow_function]
  classes: &js-classes [class_declaration, abstract_class_declaration, class]
typescript: &typescript
  defines: {<<: *js, public_field_definition: variable, abstract_class_declaration: class,
    interface_declaration: type, type_alias_declaration: type, enum_declaration: type, enum_assignment: entry}
  strings: *js-strings
  bodies: *js-bodies
  classes: *js-classes
tsx: *typescript
go:
  defines: {function_declaration: function, method_declaration: function, type_spec: type, const_spec: constant,
    var_spec: variable, short_var_declaration: variable, assignment_statement: entry, keyed_element: entry}
  strings: [interpreted_string_literal, raw_string_literal]
  bodies: [block]
  classes: []
rust:
  defines: {function_item: function, struct_item: class, enum_item: type, trait_item: type, const_item: constant,
    static_item: constant, let_declaration: variable, field_initializer: entry}
  strings: [string_literal, raw_string_literal]
  bodies: [block]
  classes: [impl_item]
java:
  defines: {method_declaration: function, class_declaration: class, record_declaration: class,
    interface_declaration: type, enum_declaration: type, variable_declarator: variable, assignment_expression: entry}
  strings: [string_literal]
  bodies: [block, constructor_body]
  classes: [class_declaration, record_declaration, interface_declaration, enum_declaration]
kotlin:
  defines: {function_declaration: function, class_declaration: class, object_declaration: class,
    property_declaration: variable}
  strings: [string_literal]
  bodies: [function_body, lambda_literal]
  classes: [class_declaration, object_declaration]
ruby:
  defines: {method: function, singleton_method: function, class: class, module: class, assignment: variable,
    pair: entry}
  strings: [string, heredoc_body]
  bodies: [method, singleton_method, do_block, block]
  classes: [class]
php:
  defines: {function_definition: function, method_declaration: function, class_declaration: class,
    interface_declaration: type, const_element: constant, assignment_expression: variable}
  strings: [string, encapsed_string, heredoc, nowdoc]
  bodies: [compound_statement]
  classes: [class_declaration]
csharp:
  defines: {method_declaration: function, class_declaration: class, record_declaration: class,
    interface_declaration: type, variable_declarator: variable, property_declaration: variable}
  strings: [string_literal, verbatim_string_literal, raw_string_literal, interpolated_string_expression]
  bodies: [block]
  classes: [class_declaration, record_declaration]
