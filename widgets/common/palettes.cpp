#include "widgets/common/palettes.h"

namespace rowmend {

const Colours& lightColours()
{
    static const Colours light{.canvas = 0xF4F5F7U,
                               .card = 0xFFFFFFU,
                               .border = 0xDCE0E6U,
                               .text = 0x1C2230U,
                               .muted = 0x5C6576U,
                               .primary = 0x2257D6U,
                               .tones = {{{0x4B5565U, 0xA9B1C1U, 0xE6E9EEU, 0xF1F3F6U},
                                          {0x1B47B0U, 0x2A5FDFU, 0xD6E2FCU, 0xE8EFFDU},
                                          {0x14663FU, 0x1FA672U, 0xCDEFDCU, 0xE7F7EEU},
                                          {0x805400U, 0xF0A800U, 0xFDE7B0U, 0xFFF4D6U},
                                          {0xAE2318U, 0xC8321EU, 0xFBD8D5U, 0xFDE8E6U},
                                          {0x6631B8U, 0x6E2F80U, 0xE5D8F9U, 0xF2EBFCU}}}};
    return light;
}

const Colours& darkColours()
{
    static const Colours dark{.canvas = 0x15181EU,
                              .card = 0x1E222AU,
                              .border = 0x363C49U,
                              .text = 0xE4E8EFU,
                              .muted = 0x9AA3B4U,
                              .primary = 0x2F60D4U,
                              .tones = {{{0xBAC2D0U, 0x6B7486U, 0x353B48U, 0x282D37U},
                                         {0x9FBEFFU, 0x4F86F7U, 0x294073U, 0x222F4BU},
                                         {0x86DDB0U, 0x55DDA8U, 0x1F4B38U, 0x1D332BU},
                                         {0xF5CB6BU, 0xF0B41EU, 0x54421AU, 0x3A321EU},
                                         {0xFFA39AU, 0xE8503AU, 0x5E2A28U, 0x3F2528U},
                                         {0xCFB0FAU, 0xDDB0F5U, 0x45336AU, 0x302945U}}}};
    return dark;
}

} // namespace rowmend
