# The definitions and statements of Ruby files, by Ruby's own parser.
require "json"

KINDS = %i[DEFN DEFS CLASS MODULE SCLASS IF UNLESS CASE WHILE ITER CDECL].freeze

def collect(node, lines, blocks)
  return unless node.is_a?(RubyVM::AbstractSyntaxTree::Node)

  is_clause = lines[node.first_lineno - 1].to_s.lstrip.start_with?("elsif")
  is_whole = lines[node.last_lineno - 1].to_s.byteslice(node.last_column..).to_s.match?(/\A\s*(#.*)?$/)
  # A node does not cover the body of its here document.
  opens_document = lines[node.last_lineno - 1].to_s.match?(/<<[-~"'A-Z]/)
  if KINDS.include?(node.type) && is_whole && !is_clause && !opens_document
    blocks << [node.first_lineno, node.last_lineno, node.first_column]
  end
  node.children.each { |child| collect(child, lines, blocks) }
end

ARGV.each do |name|
  blocks = []
  collect(RubyVM::AbstractSyntaxTree.parse_file(name), File.readlines(name, encoding: "utf-8"), blocks)
  puts blocks.to_json
rescue SyntaxError, ArgumentError
  puts "null"
end
