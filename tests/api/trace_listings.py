"""Runs listings for lit-lines.test.js, which explains a trace. Reads and writes JSON."""
import contextlib
import io
import json
import sys

# Tracing the other helpers would only take time.
TAGGED_SCOPES = {"<module>", "solve", "ac3"}


class Enough(Exception):
    """Ends the trace of a long search."""


def trace_of(lines, max_calls):
    trace = []
    calls = 0

    def note(frame, is_resumed, has_found=False):
        index = frame.f_lineno - 1
        if lines[index]["tag"]:
            trace.append({"index": index, "isResumed": is_resumed, "hasFound": has_found})

    def on_event(frame, event, returned):
        nonlocal calls
        if frame.f_code.co_filename != "listing" or frame.f_code.co_name not in TAGGED_SCOPES:
            return None
        is_solve = frame.f_code.co_name == "solve"
        if event == "line":
            note(frame, False)
        elif event == "return" and is_solve:
            note(frame.f_back, True, bool(returned))
        elif event == "call" and is_solve:
            calls += 1
            if calls > max_calls:
                raise Enough
        return on_event

    program = compile("\n".join(line["text"] for line in lines), "listing", "exec")
    with contextlib.suppress(Enough), contextlib.redirect_stdout(io.StringIO()):
        sys.settrace(on_event)
        exec(program, {})
    sys.settrace(None)
    return trace


request = json.load(sys.stdin)
json.dump([trace_of(lines, request["maxCalls"]) for lines in request["listings"]], sys.stdout)
