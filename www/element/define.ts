import { KnightBoard } from "./element.ts";

customElements.define("knight-board", KnightBoard);
