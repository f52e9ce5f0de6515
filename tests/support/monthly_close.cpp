#include "tests/support/monthly_close.h"

#include <QLocale>

#include <random>

namespace rowmend::test {

using namespace Qt::StringLiterals;

MonthlyClose::MonthlyClose(unsigned seed, int vouchersPerMonth)
{
    std::mt19937 random(seed); // NOLINT(cert-msc51-cpp)
    const auto below = [&](qsizetype end) { return static_cast<int>(random() % static_cast<unsigned>(end)); };
    const auto pick = [&](const QString& choices) {
        return choices.section(u'|', below(choices.count(u'|') + 1)).section(u'|', 0, 0);
    };
    const QLocale german(QLocale::German);
    const auto amountText = [&](std::int64_t cents) {
        return german.toString(static_cast<double>(cents) / 100, 'f', 2);
    };
    const auto twoDigits = [](int number) { return u"%1"_s.arg(number, 2, 10, QLatin1Char('0')); };
    std::vector<std::pair<std::int64_t, QString>> sent;
    for (int month = 1; month <= 12; ++month) {
        const std::string name = "2025-" + twoDigits(month).toStdString();
        sent.erase(sent.begin(), sent.end() - std::min<std::ptrdiff_t>(3, std::ssize(sent)));
        for (int voucher = 0; voucher < vouchersPerMonth; ++voucher) {
            const bool hasAmount = below(25) > 0;
            const std::int64_t cents = hasAmount ? below(2'550'000) - 50'000 : 0;
            const QString pieces = pick(u"1|2|5|40|250|1.200|3.500"_s);
            QString note = pick(u"|Rechnung folgt per Post|Kunde bittet um Rückruf|Skonto wurde abgezogen"_s);
            if (below(20) == 0 && !note.isEmpty())
                note[note.indexOf(u' ')] = u'\n';
            const QStringList values{
                u"RE-%1"_s.arg(10'000 + ++vouchers),
                twoDigits(1 + below(28)) + u'.' + twoDigits(month) + u".2025"_s,
                pick(u"Müller GmbH|Bäckerei Sonntag|Nordhafen AG|Weiß & Söhne"_s).leftJustified(20),
                u"0%1"_s.arg(1000 + below(9000)),
                (hasAmount ? amountText(cents) : pick(u"N/A|-"_s)).rightJustified(12),
                pieces,
                note,
                pick(u"offen|bezahlt"_s)};
            sent.emplace_back(cents, values.join(u';'));
            withoutAmount += hasAmount ? 0 : 1;
            quantity += german.toInt(pieces);
            centsByMonth[name] += cents;
        }
        const bool isLate = month >= 9;
        QStringList lines{u"Umsatzliste %1/2025"_s.arg(twoDigits(month)), QString(),
                          u"Belegnr;Buchungsdatum;Kunde;Konto;Betrag;Menge;Kommentar;Status"_s +
                              (isLate ? u";Kostenstelle"_s : QString())};
        std::int64_t total = 0;
        for (const auto& [cents, line] : sent) {
            lines += line + (isLate ? u";K%1"_s.arg(10 + below(5)) : QString());
            total += cents;
        }
        lines << u"Summe;;;;%1;;;%2"_s.arg(amountText(total), isLate ? u";"_s : QString()) << QString();
        files["umsatz_" + name + ".csv"] = lines.join(u"\r\n").toLatin1().toStdString();
    }
}

} // namespace rowmend::test
