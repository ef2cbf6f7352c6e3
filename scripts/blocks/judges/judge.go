// The declarations, statements and fields of Go files, by go/parser.
package main

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
)

func main() {
	for _, name := range os.Args[2:] {
		files := token.NewFileSet()
		file, err := parser.ParseFile(files, name, nil, 0)
		if err != nil {
			fmt.Println("null")
			continue
		}
		blocks := [][]int{}
		add := func(node ast.Node) {
			start := files.PositionFor(node.Pos(), false)
			blocks = append(blocks, []int{start.Line, files.PositionFor(node.End(), false).Line, start.Column - 1})
		}
		ast.Inspect(file, func(node ast.Node) bool {
			if _, isDeclaration := node.(ast.Decl); isDeclaration {
				add(node)
			} else if block, isBlock := node.(*ast.BlockStmt); isBlock {
				for _, statement := range block.List {
					add(statement)
				}
			}
			return true
		})
		line, _ := json.Marshal(blocks)
		fmt.Println(string(line))
	}
}
