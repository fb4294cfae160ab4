// The set-up screen. The form is a draft in this view until Start game sends it.
import { h } from "../shared/dom.js";
import { withChanges } from "../shared/presets.ts";
import { button, choice, face, field, loadButton, notice, optionField } from "./parts.js";

export function setupScreen(app) {
  const { setup, labels, faces, started } = app.state;
  if (!app.form) [app.form, app.changed] = [structuredClone(setup.form), {}];
  const start = () => app.send({ do: "start", form: app.form });
  const fan = setup.fan.map((id, index) =>
    h("span", { class: "yv-card", style: `--turn:${index - 2}` }, face(faces[id].svg)),
  );
  return h(
    "div",
    { class: "yv-lobby" },
    h(
      "div",
      { class: "yv-felt yv-title" },
      h("div", { class: "yv-fan", "aria-hidden": true }, fan),
      h("p", { class: "yv-logo" }, "Yaniv"),
      h("p", { class: "yv-tagline" }, labels.tagline),
      h(
        "div",
        { class: "yv-actions" },
        button(app, "start", start, { main: true }),
        button(app, "help", () => app.open("help"), { "data-opener": true }),
        started && button(app, "resume", { do: "table" }),
      ),
      notice(app),
    ),
    h("div", { class: "yv-setup" }, seatFields(app), ruleFields(app)),
  );
}

function seatFields(app) {
  const { setup, labels } = app.state;
  const { seats } = app.form;
  const unused = () => setup.names.find((text) => seats.every((seat) => seat.name !== text));
  const add = () => {
    const spare = setup.names.slice(1).find((text) => seats.every((seat) => seat.name !== text));
    seats.push({
      name: spare ?? unused() ?? `#${seats.length + 1}`,
      bot: seats.at(-1).bot || "easy",
    });
    app.draw();
  };
  const row = (seat, index) => {
    const numbered = (label) => `${labels[label]} ${index + 1}`;
    const choose = (bot) => {
      seat.bot = bot;
      // "You" is no name for a bot, or for one person among several.
      const people = seats.filter((each) => !each.bot).length;
      const you = seats.find((each) => each.name === "You" && (each.bot || people > 1));
      if (you) you.name = unused() ?? "#1";
      app.draw();
    };
    const remove = () => {
      if (seats.length > 2) seats.splice(index, 1);
      app.draw();
    };
    return h(
      "div",
      { class: "yv-seat-field" },
      h("input", {
        type: "text",
        dir: "auto",
        autocomplete: "off",
        "aria-label": numbered("seatName"),
        value: seat.name === "You" ? labels.you : seat.name,
        oninput: ({ target }) => (seat.name = target.value),
      }),
      choice({ "aria-label": numbered("seatKind") }, setup.kinds, seat.bot, choose),
      h(
        "button",
        {
          type: "button",
          class: "yv-cross",
          "aria-label": numbered("remove"),
          "aria-disabled": seats.length > 2 ? null : true,
          onclick: remove,
        },
        "×",
      ),
    );
  };
  return h(
    "div",
    { class: "yv-group", role: "group", "aria-label": labels.players },
    h("span", { class: "yv-legend", "aria-hidden": true }, labels.players),
    seats.map(row),
    h(
      "div",
      { class: "yv-menu" },
      // Quick clicks all count here, so that a large table is soon seated.
      seats.length < setup.most && button(app, "add", add, { onclick: add }),
      loadButton(app),
    ),
  );
}

export function ruleFields(app, options = ["pace", "window", "curtain"]) {
  const { setup, labels } = app.state;
  const { form } = app;
  const presets = Object.entries(setup.presets).map(([key, preset]) => [key, preset.name]);
  const choose = (preset) => {
    const [from, to] = [form.preset, preset].map((key) => setup.presets[key].settings);
    Object.assign(form, { preset, settings: withChanges(app.changed, form.settings, from, to) });
    app.draw();
  };
  const number = ([key, text]) =>
    field(
      text,
      h("input", {
        type: "text",
        inputmode: key === "halve_at" ? "text" : "numeric",
        value: form.settings[key],
        oninput: ({ target }) => {
          form.settings[key] = target.value;
          app.draw();
        },
      }),
    );
  const toggle = ([key, text]) =>
    field(
      text,
      h("input", {
        type: "checkbox",
        checked: form.settings[key],
        onchange: ({ target }) => (form.settings[key] = target.checked),
      }),
    );
  // An extra scoring rule, as a switch. Its numbers are among the settings.
  const extra = (key, off) => {
    const usual = [form.preset, "house"].map((preset) => setup.presets[preset].settings[key]);
    const flip = ({ target }) => {
      form.settings[key] = target.checked ? usual.find((value) => value !== off) : off;
      app.draw();
    };
    const checked = form.settings[key].trim() !== off;
    return field(labels[key], h("input", { type: "checkbox", checked, onchange: flip }));
  };
  const [limit, ...numbers] = Object.entries(setup.numbers);
  return h(
    "div",
    { class: "yv-fields" },
    field(labels.rules, choice({ "aria-label": labels.rules }, presets, form.preset, choose)),
    h("p", { class: "yv-about" }, setup.presets[form.preset].about),
    number(limit),
    extra("ace_bonus", "0"),
    extra("halve_at", ""),
    optionField(app, "language"),
    h(
      "details",
      null,
      h("summary", null, labels.settings),
      h(
        "div",
        { class: "yv-fields" },
        options.map((option) => optionField(app, option)),
        numbers.map(number),
        field(
          labels.wrong_call,
          choice({ "aria-label": labels.wrong_call }, setup.wrongCalls, form.settings.wrong_call, (value) => {
            form.settings.wrong_call = value;
          }),
        ),
        Object.entries(setup.switches).map(toggle),
      ),
    ),
  );
}
