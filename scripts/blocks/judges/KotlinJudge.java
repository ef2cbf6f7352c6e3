// The declarations and statements of Kotlin files, by the Kotlin compiler's parser.
import java.nio.file.*;
import java.util.*;
import org.jetbrains.kotlin.cli.jvm.compiler.*;
import com.intellij.openapi.util.Disposer;
import com.intellij.psi.*;
import com.intellij.psi.util.PsiTreeUtil;
import org.jetbrains.kotlin.config.CompilerConfiguration;
import org.jetbrains.kotlin.psi.*;

class KotlinJudge {
  static long lineAt(String text, int offset) {
    return text.substring(0, offset).chars().filter(character -> character == '\n').count() + 1;
  }

  public static void main(String[] names) throws Exception {
    var environment = KotlinCoreEnvironment.createForProduction(Disposer.newDisposable(), new CompilerConfiguration(), EnvironmentConfigFiles.JVM_CONFIG_FILES);
    var factory = new KtPsiFactory(environment.getProject(), false);
    for (var name : names) {
      var text = Files.readString(Path.of(name)).replace("\r\n", "\n");
      var file = factory.createFile("a.kt", text);
      var blocks = new ArrayList<List<Long>>();
      for (var node : PsiTreeUtil.findChildrenOfType(file, KtExpression.class)) {
        var parent = node.getParent();
        if (!(parent instanceof KtFile || parent instanceof KtClassBody || parent instanceof KtBlockExpression)) continue;
        // The last entry of an enum is given the semicolon that ends the whole list.
        if (node instanceof KtEnumEntry && node.getText().endsWith(";")) continue;
        var first = node.getFirstChild();
        while (first instanceof PsiComment || first instanceof PsiWhiteSpace) first = first.getNextSibling();
        if (first == null) continue;
        var start = first.getTextRange().getStartOffset();
        blocks.add(List.of(lineAt(text, start), lineAt(text, node.getTextRange().getEndOffset()), start - 1L - text.lastIndexOf('\n', start - 1)));
      }
      System.out.println(PsiTreeUtil.hasErrorElements(file) ? "null" : blocks);
    }
    System.exit(0);
  }
}
