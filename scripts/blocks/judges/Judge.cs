// The members and statements of C# files, by Roslyn.
using System;
using System.IO;
using System.Linq;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

foreach (var name in args)
{
    var tree = CSharpSyntaxTree.ParseText(File.ReadAllText(name));
    var blocks = tree.GetRoot().DescendantNodes()
        .Where(node => node is MemberDeclarationSyntax and not FileScopedNamespaceDeclarationSyntax || node.Parent is BlockSyntax)
        .Select(node => node.GetLocation().GetLineSpan())
        .Select(span => $"[{span.StartLinePosition.Line + 1},{span.EndLinePosition.Line + 1},{span.StartLinePosition.Character}]");
    var isBroken = tree.GetDiagnostics().Any(one => one.Severity == DiagnosticSeverity.Error);
    Console.WriteLine(isBroken ? "null" : $"[{string.Join(",", blocks)}]");
}
