<?php
// The statements and members of PHP files, by nikic/php-parser.
require 'PhpParser/autoload.php';

use PhpParser\{Error, Node\Stmt, NodeFinder, ParserFactory};

$parser = (new ParserFactory())->create(ParserFactory::PREFER_PHP7);
foreach (array_slice($argv, 1) as $name) {
    try {
        $blocks = [];
        foreach ((new NodeFinder())->findInstanceOf($parser->parse(file_get_contents($name)), Stmt::class) as $node) {
            if (!preg_match('/Nop|Namespace|Else|Catch|Finally|UseUse|PropertyProperty|InlineHTML|DeclareDeclare|StaticVar|Declare/', $node->getType())) {
                $blocks[] = [$node->getStartLine(), $node->getEndLine(), 0];
            }
        }
        echo json_encode($blocks), "\n";
    } catch (Error $error) {
        echo "null\n";
    }
}
