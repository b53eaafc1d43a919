import { testCorpus } from "./corpus.js";

testCorpus(0);
