import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Scanner;
import javax.tools.ToolProvider;

/**
 * Compiles each file that its input names, since starting javac takes far longer than compiling.
 * It writes javac's messages beside the file, and answers with a line that has javac's status.
 */
public class CompileEach {
    public static void main(String[] args) throws Exception {
        var compiler = ToolProvider.getSystemJavaCompiler();
        var requests = new Scanner(System.in);
        while (requests.hasNextLine()) {
            var file = Path.of(requests.nextLine());
            var folder = file.getParent().toString();
            var messages = new ByteArrayOutputStream();
            int status = compiler.run(null, messages, messages,
                    "-encoding", "UTF-8", "-proc:none", "-cp", folder, "-d", folder, file.toString());
            Files.write(file.resolveSibling("messages.txt"), messages.toByteArray());
            System.out.println(status);
        }
    }
}
