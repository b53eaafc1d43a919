/** The benchmark's measurements. This function is sent to a blank page, and run there. */
export function probes() {
  const now = () => performance.now();

  /** @returns {Promise<typeof import("../types/index.js")>} */
  async function loadApi() {
    const module = await import(`${location.origin}/index.js`);
    await module.init();
    return module;
  }

  /** @param {Record<string, string>} attributes */
  async function addBoard(attributes) {
    const element = document.body.appendChild(document.createElement("n-queens"));
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    const script = document.createElement("script");
    script.src = "n-queens.js";
    document.body.append(script);
    await customElements.whenDefined("n-queens");
    await element.ready;
    return element;
  }

  const nextFrame = () => new Promise(requestAnimationFrame);

  return {
    /**
     * @param {number} n
     * @param {import("../types/index.js").CountOptions} options
     */
    async count(n, options) {
      const { count } = await loadApi();
      const start = now();
      const result = await count(n, options);
      return { ...result, millis: now() - start };
    },

    /** @param {number} n */
    async estimate(n) {
      const { estimate } = await loadApi();
      const start = now();
      return { ...(await estimate(n, { seconds: 2, workers: 2 })), millis: now() - start };
    },

    /** How far the progress strays from the share of the time spent, and how soon an abort acts. */
    async progress() {
      const { count } = await loadApi();
      /** @type {{ time: number, fraction: number }[]} */
      const reports = [];
      const start = now();
      const { total } = await count(19, {
        onProgress: ({ fraction }) => reports.push({ time: now() - start, fraction }),
      });
      const whole = reports[reports.length - 1].time;
      const drift = Math.max(
        ...reports.map(({ time, fraction }) => Math.abs(time / whole - fraction)),
      );
      const controller = new AbortController();
      const rejectedAt = count(22, { signal: controller.signal }).catch(now);
      await new Promise((resolve) => setTimeout(resolve, 1000));
      const abortedAt = now();
      controller.abort();
      return { total, drift, cancel: Number(await rejectedAt) - abortedAt };
    },

    async seek() {
      const { Search } = await loadApi();
      const search = new Search({ n: 14, algorithm: "bitmask" });
      /** @param {number} step */
      const timeSeek = async (step) => {
        const start = now();
        await search.seek(step);
        return now() - start;
      };
      const first = await timeSeek(Infinity);
      const { step: total, stats } = search.state;
      let slowest = 0;
      for (let i = 1; i <= 200; i++) {
        // The golden ratio spreads the steps evenly, in a scattered order.
        const step = Math.floor(total * ((i * 0.618034) % 1));
        slowest = Math.max(slowest, await timeSeek(step));
        if (search.state.step !== step) throw new Error(`The seek to ${step} missed`);
      }
      return { first, slowest, solutions: stats.solutions };
    },

    async memory() {
      /** @type {WebAssembly.Memory | undefined} */
      let memory;
      const { instantiate } = WebAssembly;
      /** @type {(bytes: BufferSource, imports: WebAssembly.Imports) => Promise<unknown>} */
      const spy = async (bytes, imports) => {
        const made = await instantiate(bytes, imports);
        const { exports } = made.instance;
        // Other modules load too. The solver is the module that can search.
        if ("searchhandle_new" in exports)
          memory = /** @type {WebAssembly.Memory} */ (exports.memory);
        return made;
      };
      Object.assign(WebAssembly, { instantiate: spy });
      const { Search } = await loadApi();
      const search = new Search({ n: 32, algorithm: "bitmask" });
      await search.seek(1e9);
      return { step: search.state.step, bytes: memory?.buffer.byteLength ?? Number.NaN };
    },

    async firstBoard() {
      const start = now();
      await addBoard({});
      await nextFrame();
      return now() - start;
    },

    /** Plays a new board, or with no attributes the page's own. @type {(attributes?: Record<string, string>) => Promise<{ fps: number, longest: number, steps: number }>} */
    async playing(attributes) {
      const element = attributes
        ? await addBoard(attributes)
        : document.getElementsByTagName("n-queens")[0];
      await element.ready;
      const first = element.state?.step ?? 0;
      await element.play();
      const start = now();
      let frames = 0;
      let longest = 0;
      while (now() - start < 4000) {
        const before = now();
        await nextFrame();
        longest = Math.max(longest, now() - before);
        frames += 1;
      }
      const seconds = (now() - start) / 1000;
      return {
        fps: frames / seconds,
        longest,
        steps: ((element.state?.step ?? 0) - first) / seconds,
      };
    },

    /** Opens a text in Check again and again. @param {string} text @param {number} count */
    async verdicts(text, count) {
      const page = Object.assign(document.createElement("iframe"), {
        src: "index.html#view=check",
        width: 1280,
        height: 720,
      });
      document.body.append(page);
      /** @type {(query: string) => Promise<any>} */
      async function waitFor(query) {
        while (!page.contentDocument?.querySelector(query)) await nextFrame();
        return page.contentDocument.querySelector(query);
      }
      const input = await waitFor("#check input[type=file]");
      const times = [];
      while (times.length < count) {
        const start = now();
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], "mine.txt"));
        // The last verdict stays until the file has been read.
        const last = page.contentDocument?.querySelector("#verdict");
        input.files = transfer.files;
        input.dispatchEvent(new Event("change"));
        while (last?.isConnected) await nextFrame();
        await waitFor("#verdict");
        times.push(now() - start);
      }
      const { kind, placements } = (await waitFor("#verdict")).dataset;
      return { times, kind, placements };
    },

    /** Solutions by square, as a reader gets them, but on one worker. @param {number} n */
    async squares(n) {
      Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 });
      const element = await addBoard({ n: `${n}` });
      const root = /** @type {ShadowRoot} */ (element.shadowRoot);
      const start = now();
      element.setAttribute("counts", "");
      const counts = () =>
        [...root.querySelectorAll("[role=row]:first-child [role=gridcell]")].map((cell) =>
          Number(/([\d,]+) solutions/.exec(`${cell.ariaLabel}`)?.[1].replaceAll(",", "")),
        );
      while (!counts()[0]) await nextFrame();
      return { millis: now() - start, firstRow: counts().reduce((sum, count) => sum + count) };
    },
  };
}
